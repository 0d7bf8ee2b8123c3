/**
 * Copies a text at the press of `control`, and tells whether the browser did. `navigator.clipboard`
 * is missing over plain HTTP and refused in another site's frame. The CDK's clipboard works from
 * the page's body, which an open dialog makes inert.
 */
export function copyText(text: string, control: HTMLElement): boolean {
  const field = control.ownerDocument.createElement('textarea');
  Object.assign(field, { value: text, readOnly: true });
  field.style.cssText = 'position: fixed; top: 0; opacity: 0';
  control.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const isCopied = control.ownerDocument.execCommand('copy');
  field.remove();
  control.focus();
  return isCopied;
}
