/** The emoji of each picture pack. */
export const CHOSEN_EMOJI = {
  animals: '🐕🐈🐎🐄🐖🐐🐇🐒🦁🐅🐘🦒🐪🐻🦊🐺🦔🦘🐼🐁',
  wildlife: '🦆🦉🦅🦢🦜🐧🐸🐢🐍🐊🐬🦈🐙🦀🐟🐌🦋🐜🐝🕷',
  fruit: '🍎🍐🍌🍋🍉🍇🍓🍒🍑🍍🥝🥭🍅🥕🌽🥒🧅🧄🥦🥑',
  food: '🍞🧀🥚🍕🍔🥪🍰🍪🍫🍬🍯🥛🧈🧂🍚🍨🥐🍿🥗🍝',
  home: '🚪🛏🪑🔑🧹🧺🧼🧽🚿🥄🕯💡📖✏✂🔨⏰☂🎁🔔',
  body: '👁👂👃👄🦷✋🦶🦵👅🧠🦴👖👗🧦🧤🧣🧥👑💍👓',
  travel: '🚗🚌🚕🚚🚜🚲🚆🚊✈🚁🚀🚢🛶🛴🛷⚓🪂🏠🏰⛺',
  nature: '☀🌙⭐☁🌧❄🔥🌊⛰🌋🏝🏜🌳🌴🌵🌹🍄🍃💧🪐',
  play: '🎸🎹🎺🎻🥁🎷🎤🎧📻⚽🎾🎿⛸🏆🏅🎈🎲🧸🧩🤖',
};

/** The word to teach, where CLDR's name is a description (“red apple”) or not a child's word. */
export const CHOSEN_WORDS = {
  en: '🐝bee 🍎apple 🥝kiwi 🌽corn 🧀cheese 🍰cake 🍫chocolate 🍯honey 🥛milk 🍚rice 🥗salad 💡bulb 📖book ⏰clock 🎁gift ✋hand 🚗car 🚚truck 🛴scooter 🌙moon 🌧rain 🌊wave 🏝island 🌳tree 🌴palm 🍃leaf 💧drop 🪐planet 🎹piano 🎧headphones ⚽ball ⛸skate 🏅medal 🎲dice 🧸teddy 🧩puzzle',
  es: '🐪camello 🍎manzana 🌽maíz 🍞pan 🧀queso 🍰tarta 🍫chocolate 🍯miel 🥛leche 🍚arroz 📖libro ⏰reloj ✋mano 👖pantalón 🚚camión 🏰castillo ⛺tienda 🌧lluvia ❄nieve 🌊ola 🏝isla 🌳árbol 🍄seta 🍃hoja 🪐planeta 🎹piano 🎧auriculares ⚽balón 🎾tenis ⛸patín 🏅medalla 🧸peluche 🧩rompecabezas',
  fr: '🦁lion 🍎pomme 🌽maïs 🧀fromage 🍰gâteau 🍪biscuit 🍫chocolat 🍯miel 🥛lait 🍚riz 🥗salade 📖livre ☂parapluie ✋main 👖pantalon 🧣écharpe 👓lunettes 🚚camion 🌙lune 🌧pluie 🏝île 🌳arbre 🍃feuille 💧goutte 🪐planète 🥁tambour ⚽football ⛸patin 🏅médaille 🎈ballon 🎲dé 🧸peluche 🧩puzzle',
  de: '🐪Kamel 🍎Apfel 🌽Mais 🧀Käse 🍫Schokolade 🍯Honig 🥛Milch 🍚Reis 🍨Eis 📖Buch ✋Hand 👖Hose 🚚Lastwagen 🛴Roller 🌙Mond ⭐Stern 🌧Regen 🏝Insel 🌳Baum 🍄Pilz 🍃Blatt 🪐Planet 🎹Klavier 🏅Medaille 🎲Würfel 🧩Puzzle',
  pt: '🦁leão 🐻urso 🦊raposa 🐺lobo 🦔ouriço 🐼panda 🍎maçã 🍰bolo 🍯mel 🥛leite 🍚arroz 🥗salada 📖livro ✋mão 👖calça 🚚caminhão 🚊bonde 🌙lua ⭐estrela 🌧chuva ❄neve 🏝ilha 🌳árvore 🍃folha 🪐planeta 🎹piano 🎧fones ⚽bola ⛸patim 🏅medalha 🎲dado 🧸ursinho 🤖robô 🐁rato',
  uk: '🐐коза 🐪верблюд 🦊лисиця 🍎яблуко 🍅помідор 🌽кукурудза 🧀сир 🍰торт 🍫шоколад 🍯мед 🥛молоко 🍚рис 🥗салат 📖книга ✋рука 🚚вантажівка 🌙місяць 🌧дощ 🏝острів 🌳дерево 🍃листя 🪐планета 🎹піаніно 📻радіо ⚽футбол 🎾теніс 🏆кубок 🏅медаль 🎈кулька 🎲кубик 🧩пазл',
  ar: '🐐ماعز 🦁أسد 🐪جمل 🐻دب 🦊ثعلب 🐺ذئب 🦔قنفذ 🐼باندا 🦢بجعة 🐸ضفدع 🦈قرش 🍎تفاحة 🧀جبن 🥚بيضة 🍰كعكة 🍪بسكويت 🍫شوكولاتة 🍯عسل 🥛حليب 🧈زبدة 🍚أرز 🍨بوظة 🥗سلطة 🧽إسفنجة 🚿دش 💡مصباح 📖كتاب ✏قلم ⏰ساعة ☂مظلة 🎁هدية ✋يد 👖بنطلون 🧤قفاز 🚚شاحنة 🚁مروحية 🛴سكوتر ⭐نجمة 🌧مطر ❄ثلج 🔥نار 🏝جزيرة 🌳شجرة 🍄فطر 🍃ورقة 🪐كوكب 🎺بوق 🎧سماعة ⚽كرة ⛸زلاجة 🏅ميدالية 🎲نرد 🧸دبدوب 🧩أحجية 🤖روبوت',
};

/** Never suggested: weapons, drink, smoking and a rude hand. */
export const UNFIT_EMOJI = '🖕🔫💣🔪🗡🚬💉🍺🍻🍷🍸🍹🍾🥂🥃🍶';
