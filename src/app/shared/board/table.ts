export { GameScreen as Table } from './game-screen';
