import { excerpt } from './clean-text';
import { messages as m } from './messages';
import { offer, refuse } from './refusal';

export function decode(bytes: Uint8Array, encoding = 'utf-8'): string {
  const decoder = decoderFor(encoding);
  try {
    // Without `stream`, Node 20 reads windows-1252 as Latin-1, and loses œ, ’ and €.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    const name = decoder.encoding.toUpperCase();
    if (bytes.includes(0)) refuseBinary(name);
    refuse(
      'encoding',
      m.notText({ encoding: name }),
      offer(m.readInEncoding({ encoding: 'windows-1252' }), { encoding: 'windows-1252' }),
    );
  }
}

export function refuseBinary(encoding = 'UTF-8'): never {
  refuse(
    'binary',
    m.utf16({ encoding, label: 'utf-16' }),
    offer(m.readInEncoding({ encoding: 'UTF-16' }), { encoding: 'utf-16' }),
  );
}

function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    refuse('bad-option', m.badEncoding({ name: excerpt(encoding, 40) }));
  }
}
