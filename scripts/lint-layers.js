// An ESLint rule: a file's path in src/app says what it may import. See docs/architecture.md.
import { dirname, relative, resolve, sep } from 'node:path';

/** The layers that each layer may import, besides its own part. */
const BELOW = {
  features: ['shared', 'core'],
  shell: ['shared', 'core'],
  shared: ['core'],
  core: [],
};

export const layers = {
  meta: { type: 'problem', schema: [] },
  create({ cwd, filename, report }) {
    function placeOf(path) {
      const [layer, folder] = relative(resolve(cwd, 'src/app'), path).split(sep);
      return { layer, part: layer === 'features' ? `features/${folder}` : layer };
    }
    const own = placeOf(filename);

    if (!(own.layer in BELOW)) {
      const message = `Put "${own.layer}" under one of: ${Object.keys(BELOW).join(', ')}.`;
      return { Program: (node) => report({ node, message }) };
    }

    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const { layer, part } = placeOf(resolve(dirname(filename), source.value));
      if (part === own.part || BELOW[own.layer].includes(layer)) return;
      const message = `"${own.part}" may not import "${part}": features -> shared -> core.`;
      report({ node: source, message });
    }

    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
};
