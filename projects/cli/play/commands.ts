/** The `:commands` that every variant has. Its actions add to them. */
export const COMMANDS = ['suggest', 'review', 'reveal', 'new', 'quit'];

export const commandOf = (line: string) => /^:(.+)/s.exec(line.trim())?.[1]!.trim().toLowerCase();
