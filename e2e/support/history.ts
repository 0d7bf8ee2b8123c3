const WORDS = ['garden', 'pencil', 'lighthouse', 'river', 'carpet', 'window', 'balloon'];

/** The records of someone who has won the daily word for seven days, and played two other rounds. */
export function weekOfPlay(lastDay: string): Record<string, unknown> {
  const result = (back: number, changes: object) => {
    const finishedAt = Date.parse(`${lastDay}T12:00Z`) - back * 86_400_000;
    const day = new Date(finishedAt).toISOString().slice(0, 10);
    const common = { won: true, mistakes: back % 4, lives: 6, score: 0, assisted: false };
    return { id: `daily:${day}`, variant: 'daily', day, finishedAt, ...common, ...changes };
  };
  const results = [
    ...WORDS.map((answer, back) => result(back, { answer })),
    result(3, { id: 'a', variant: 'classic', answer: 'GERBIL', won: false, mistakes: 9, lives: 9 }),
    result(1, { id: 'b', variant: 'movies', answer: 'Finding Nemo', lives: 3, score: 330 }),
  ];
  return Object.fromEntries(
    results.flatMap((data, place) => {
      const { id, variant, day } = data;
      const review = {
        id,
        variant,
        day,
        skill: -0.1,
        luck: place % 3 ? 0.2 : -0.2,
        guesses: 8,
        goodGuesses: 6,
      };
      return [
        [`result/${variant}/${day}/${id}`, { format: 'result', version: 1, data }],
        [`review/${id}`, { format: 'review', version: 1, data: review }],
      ];
    }),
  );
}
