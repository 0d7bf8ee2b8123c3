// A class server that can be killed: `tsx process.ts DATABASE PORT [SITE_FOLDER]`. It prints its port.
import { builtInVariants } from 'guess-the-word/variants';
import { createClassServer, staticSite, Store } from '../index';

const [database, port, folder = 'dist/app'] = process.argv.slice(2);
const { http } = await createClassServer({
  store: await Store.open(database),
  variants: builtInVariants,
  site: staticSite(folder),
  reach: () => ({ address: null, isLocalOnly: false }),
  report: (error) => console.error(error),
});
http.listen(Number(port), '127.0.0.1', () => console.log(String(http.address()['port'])));
