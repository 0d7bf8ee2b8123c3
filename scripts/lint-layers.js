// An ESLint rule: imports between the folders of src/app point one way. See eslint.config.js.
import { dirname, relative, resolve, sep } from 'node:path';

export const layers = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create({ cwd, filename, options: [foldersByLayer], report }) {
    const names = Object.keys(foldersByLayer);
    const folderOf = (path) => relative(resolve(cwd, 'src/app'), path).split(sep)[0];
    const depthOf = (path) =>
      names.findIndex((name) => foldersByLayer[name].includes(folderOf(path)));
    const ownDepth = depthOf(filename);

    if (ownDepth < 0) {
      const message = `Give the folder "${folderOf(filename)}" a layer in eslint.config.js.`;
      return { Program: (node) => report({ node, message }) };
    }

    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const imported = resolve(dirname(filename), source.value);
      if (depthOf(imported) >= ownDepth) return;
      const direction = names.join(' -> ');
      const message = `"${folderOf(filename)}" may not import "${folderOf(imported)}": ${direction}.`;
      report({ node: source, message });
    }

    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
};
