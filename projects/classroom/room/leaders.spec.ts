import { GIVE_UP, homework, joined, MISS, started } from '../spec-helpers/lesson';

/** One word, with the mistakes of each pupil. Null gives up. */
function playWord(room, mistakes) {
  for (const [name, count] of Object.entries(mistakes)) {
    if (count === null) room.move(name, GIVE_UP);
    else room.solve(name, count);
  }
}

function afterWord(mistakes, game = {}) {
  const room = started(Object.keys(mistakes), { list: { lives: 9 }, ...game });
  playWord(room, mistakes);
  return room;
}

const placesIn = (room) => room.projector().leaders.map(({ name, place }) => name + place);

test.each([
  [{ A: 6, B: 5, C: 4, D: 3, E: 2, F: 1, G: 0 }, 'G1 F2 E3 D4 C5', 'G1 F2 E3'],
  [{ A: 0, B: 1, C: 2, D: 2, E: 3, F: 4 }, 'A1 B2 C3 D3 E5', 'A1 B2 C3 D3'],
  [{ A: 0, B: 0, C: 0, D: 0, E: 0, F: 0 }, 'A1 B1 C1 D1 E1', 'A1 B1 C1 D1 E1 F1'],
  [{ A: null, B: null }, '', ''],
])('the mistakes %j give the leaders %j and the podium %j', (mistakes, leaders, podium) => {
  const room = afterWord(mistakes);
  expect(placesIn(room).join(' ')).toBe(leaders);
  room.teach('end');
  expect(placesIn(room).join(' ')).toBe(podium);
});

test('no one leads while a word is open, or in homework', () => {
  const live = afterWord({ A: 0, B: 1 }, { teams: 2 });
  live.teach('next');
  const set = homework(['A']);
  playWord(set, { A: 0 });
  for (const room of [live, set])
    expect(room.view('A')).toMatchObject({ leaders: [], leadingTeams: [] });
});

test('a guest is shown no pupil of the class', () => {
  const room = joined(['Pupil', 'Guest', 'Last']);
  room.seat('Pupil').go.pupilId = 'p';
  room.teach('next');
  playWord(room, { Pupil: 0, Guest: 1, Last: 2 });
  const seenBy = (name) => room.view(name).leaders.map((leader) => leader.name);
  expect([seenBy('Pupil'), seenBy('Guest')]).toEqual([['Pupil', 'Guest'], ['Guest']]);
});

test('a removed pupil does not lead, and an empty team does not come last', () => {
  const room = afterWord({ A: 0, B: 1, C: 2 }, { teams: 3 });
  room.remove('A');
  expect(placesIn(room)).toEqual(['B1']);
  expect(room.projector().leadingTeams).toEqual([{ team: 1, points: 990, place: 1 }]);
});

test('the projector counts the class', () => {
  const room = joined(['A', 'B', 'C', 'D', 'E', 'F']);
  room.teach('next');
  playWord(room, { A: 0, B: null, C: null });
  room.move('D', MISS);
  room.seat('D').claims = [{ tokenHash: 'phone', check: '1234' }];
  const { progress, claims, pupils, clue } = room.projector();
  expect([progress, claims]).toEqual([{ playing: 3, solved: 1, missed: 2 }, 1]);
  expect(pupils.map(({ name }) => name).join('')).toBe('ABCDEF');
  expect(clue.slots.map(({ text }) => text).join('')).toBe(room.answer('A').replace(/./g, '_'));
  room.teach('end');
  expect(room.projector().clue).toBeNull();
});
