import { answerRequests } from './answer-requests';

const answer = answerRequests((reply) => postMessage(reply));
addEventListener('message', ({ data }) => answer(data));
