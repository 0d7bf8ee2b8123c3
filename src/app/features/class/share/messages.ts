import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('share', {
  title: 'Share the link',
  byCodes: 'This link keeps nothing on the server. Pupils hand their results in as codes.',
  byCard: 'Pupils whose card has signed them in find it on their own page, with no link.',
  code: 'Code',
  scanToPlay: 'Scan to play',
  enlarge: 'Enlarge the QR code',
  dense: 'This code is dense. Pupils may have to come close, or use the link.',
  tooLong:
    'This list is too long for a QR code. Send the link instead, or use fewer words or shorter hints.',
  link: 'Link for pupils',
  copyLink: 'Copy link',
  local:
    'This address works only on this computer. For pupils’ phones, put the game on a web host and make the link there.',
  projector: 'Play on the projector',
  tryIt: 'Try it as a pupil',
  embed: 'Put it in another site',
  snippet: 'HTML for your class page',
  copySnippet: 'Copy HTML',
});
