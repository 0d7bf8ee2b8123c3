import { Encoder, type Packet } from 'socket.io-parser';

/** Socket.IO searches each message for binary data, which costs nearly as much as writing it. Ours have none. */
export class JsonEncoder extends Encoder {
  override encode({ data, ...head }: Packet): string[] {
    return [super.encode(head)[0] + (JSON.stringify(data) ?? '')];
  }
}
