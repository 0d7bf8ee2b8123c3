// What schools and their platforms call the columns of a register.
import { foldName } from '../table/column-names';

export type Role =
  'given' | 'family' | 'name' | 'pupil' | 'group' | 'class' | 'id' | 'role' | 'status' | 'other';

/** Without spaces or marks. Of two columns with one role, the name that comes first here wins. */
const NAMES: Record<Role, string> = {
  given:
    'preferredfirstname preferredforename firstname firstnames givenname givennames forename forenames ' +
    'christianname first given fname prénom prénoms vorname vornamen rufname primeironome primernombre ' +
    'nomepróprio voornaam roepnaam förnamn fornavn etunimi eesnimi imię imiona keresztnév prenume ' +
    'křestníjméno namadepan الاسمالأول שםפרטי 名',
  family:
    'lastname surname familyname last lname nomdefamille nachname familienname apellido apellidos ' +
    'primerapellido apellidopaterno apellido1 sobrenome apelido cognome cognoms achternaam efternamn ' +
    'etternavn efternavn sukunimi perekonnanimi nazwisko příjmení priezvisko prezime priimek vezetéknév ' +
    'soyad soyadı pavardė uzvārds mbiemri namabelakang фамилия прізвище презиме επώνυμο επίθετο ' +
    'اللقب اسمالعائلة שםמשפחה نامخانوادگی นามสกุล उपनाम 姓 성',
  // Beside a column of given names or of surnames, these may hold the other half.
  name:
    'fullname displayname name names nombre nombres nombrecompleto nom noms nomcomplet namen nome nomes ' +
    'nomecompleto nominativo naam namn navn nimi jméno meno ime név nume ad adı isim vardas vārds emri ' +
    'nama namalengkap jina pangalan enw ainm izena họvàtên họtên tên имя име імя піб фио όνομα ' +
    'ονοματεπώνυμο الاسم اسم الاسمالكامل שם שםמלא نام नाम নাম பெயர் పేరు ชื่อ სახელი անուն 氏名 名前 姓名 名字 이름 성명',
  pupil:
    'student students pupil pupils child children learner learners alumno alumna alumnos alumnoa ' +
    'estudiante estudiantes élève élèves étudiant schüler schülerin kind aluno aluna alunos alunoa alunno ' +
    'studente leerling elev oppilas uczeń ucznia žák öğrenci siswa ученик ученика учень учня μαθητής ' +
    'الطالب التلميذ תלמיד 生徒 学生 학생',
  group:
    'group groups group1 spellinggroup readinggroup set team groupe gruppe grupo gruppo groep grupp ' +
    'gruppa grupa ryhmä skupina csoport grup kelompok группа група ομάδα المجموعة مجموعة קבוצה グループ 班 小组 모둠',
  class:
    'class form section homeroom reg reggroup tutorgroup classe klasse clase curso turma klas klass ' +
    'klasa luokka třída sınıf kelas lớp класс клас τάξη الصف الفصل כיתה 組 クラス 班级 반',
  id:
    'sisuserid sisid upn admissionnumber admissionno admno idnumber identifier matricule matrícula ' +
    'sourcedid id userid 学籍番号 学号 학번',
  role: 'role roles role1 usertype rol rôle rolle papel ruolo роль',
  status: 'status enrollmentstatus enrolmentstatus',
  other:
    'no nr number index email emailaddress mail username login password gender sex dob dateofbirth ' +
    'birthday age year grade house phone notes middlename 番号 出席番号 번호 序号',
};

const keyOf = (text: string) => foldName(text).replace(/[^\p{L}\p{M}\d]/gu, '');

export interface Naming {
  role: Role;
  rank: number;
}

const namings = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(' ').map((name, rank) => [keyOf(name), { role: role as Role, rank }] as const),
  ),
);

/** Words that add nothing to a column's name, as in “Legal surname” or “Nombre del alumno”. */
const FILLER = /^(s|legal|preferred|of|the|de|del|des|do|da|du|l|and|y|e|et|und|i|ve|и|та)$/;

/** “Parent name” and “User name” name no pupil, so every word must be known. */
export function namingOf(name: string): Naming | undefined {
  const whole = namings.get(keyOf(name));
  if (whole) return whole;
  const words = foldName(name.replace(/\([^()]*\)/g, '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter((word) => word && !FILLER.test(word));
  const rest = words.filter((word) => namings.get(word)?.role !== 'pupil');
  if (rest.length === 0) return namings.get(words[0] ?? '');
  const key = rest.join('');
  if (rest.length < words.length && /^(id|no|number)$/.test(key)) return { role: 'id', rank: 1 };
  // “Surname, first name” is one column.
  const isWholeName = rest.every((word) => isName(namings.get(word)));
  return namings.get(key) ?? (isWholeName ? { role: 'name', rank: 0 } : undefined);
}

export function isName(naming: Naming | undefined): boolean {
  return ['given', 'family', 'name', 'pupil'].includes(naming?.role ?? '');
}
