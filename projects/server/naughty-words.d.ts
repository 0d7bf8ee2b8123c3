declare module 'naughty-words' {
  const byLanguage: Record<string, string[]>;
  export default byLanguage;
}
