/** Norwegian has three codes and one set of voices. */
const SPOKEN_AS: Record<string, string> = { no: 'nb', nn: 'nb' };
/** The three-letter regions that do not begin with their two-letter code. */
const REGIONS: Record<string, string> = { PRT: 'PT', MEX: 'MX', IRL: 'IE', AUT: 'AT', CHN: 'CN' };
/** Apple's robots, bells and whispers. Safari translates their names, and Chrome hides their ids. */
const NOVELTY_IDS = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!alex$)\w+$)/i;
const NOVELTY_NAMES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;

/** Browsers write `es-ES`, `es_ES`, `zh_CN_#Hans` and `eng-USA-f000`, and not all are valid tags. */
function localeOf(tag: string): { language: string; region?: string } {
  const [first = '', ...rest] = tag.split(/[-_]/);
  const language = /^[a-z]{2,3}$/i.test(first) ? new Intl.Locale(first).language : 'und';
  const region = rest.find((part) => /^[a-z]{2,3}$/i.test(part))?.toUpperCase();
  return {
    language: SPOKEN_AS[language] ?? language,
    region: region && (REGIONS[region] ?? region.slice(0, 2)),
  };
}

/**
 * The voices of a language, best first. Never one of another language, which would teach a wrong
 * sound. The accent is the one that the words name, else the player's, else that of most speakers.
 */
export function voicesOf(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
  playersLocales: readonly string[] = [],
): SpeechSynthesisVoice[] {
  const wanted = localeOf(language);
  const regions = [
    language,
    ...playersLocales,
    new Intl.Locale(wanted.language).maximize().baseName,
  ]
    .map(localeOf)
    .flatMap((locale) => (locale.language === wanted.language && locale.region) || []);
  const rank = ({
    lang,
    name,
    voiceURI,
    localService,
    default: isDefault,
  }: SpeechSynthesisVoice) => {
    const accent = regions.indexOf(localeOf(lang).region!);
    const isNovelty = NOVELTY_IDS.test(voiceURI) || NOVELTY_NAMES.test(name);
    return (
      Number(isNovelty) * 1000 +
      (accent < 0 ? regions.length : accent) * 4 +
      Number(!localService) * 2 +
      Number(!isDefault)
    );
  };
  return voices
    .filter(({ lang }) => localeOf(lang).language === wanted.language)
    .sort((one, other) => rank(one) - rank(other));
}
