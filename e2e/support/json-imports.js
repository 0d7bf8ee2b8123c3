// A module hook. The libraries import JSON as bundlers allow, with no attribute, which Node refuses.
export async function resolve(specifier, context, next) {
  const resolved = await next(specifier, context);
  const isJson = resolved.url.endsWith('.json');
  return isJson ? { ...resolved, importAttributes: { type: 'json' } } : resolved;
}
