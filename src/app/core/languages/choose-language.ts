/** The first wanted language that is offered, as it is or without its region: `es-MX` gets `es`. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const baseOf = (code: string) => code.toLowerCase().split('-')[0];
  for (const code of wanted) {
    const found =
      offered.find((each) => each.toLowerCase() === code.toLowerCase()) ??
      offered.find((each) => each === baseOf(code)) ??
      offered.find((each) => baseOf(each) === baseOf(code));
    if (found) return found;
  }
  return 'en';
}
