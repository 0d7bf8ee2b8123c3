export { pageTitle } from '../ui/page-title';
