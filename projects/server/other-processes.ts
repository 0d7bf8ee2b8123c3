// Passes notices between the processes on one PostgreSQL. Each hears of play only where it has a part.
import { newId } from 'guess-the-word/classroom';
import type { Channels } from './store/database';
import type { Notice } from './store/transaction';

const GATHER_MILLISECONDS = 20;
const MOST_BYTES = 7900;

export const topics = {
  /** What teachers change, which is rare and may concern any process. */
  all: 'all',
  game: (code: string) => `game ${code}`,
  markbook: (classId: string) => `markbook ${classId}`,
  pupils: (classId: string) => `pupils ${classId}`,
};

function topicOf(notice: Notice): string {
  if (notice.to === 'room') return topics.game(notice.code);
  if (notice.to === 'markbook') return topics.markbook(notice.go.classId);
  return notice.to === 'pupils' ? topics.pupils(notice.classId) : topics.all;
}

const ANYTHING = 'anything';

/** Has every process look at all that it shows. */
export const announceAnything = (channels: Channels) => channels.send([[topics.all, ANYTHING]]);

export class OtherProcesses {
  /** A process is sent its own notices too. */
  private readonly id = newId();
  private readonly outgoing: Notice[] = [];

  constructor(
    private readonly channels: Channels,
    hear: (notice: Notice) => void,
    hearOfAnything: () => void,
  ) {
    channels.onMessage = (text) => {
      if (text === ANYTHING) hearOfAnything();
      else if (!text.startsWith(this.id)) hear(JSON.parse(text.slice(this.id.length)));
    };
    // The others may have missed this one's notices, as it may have missed theirs.
    channels.onGap = () => void announceAnything(channels);
  }

  tell(notices: readonly Notice[]): void {
    if (this.outgoing.length === 0 && notices.length > 0)
      setTimeout(() => this.flush(), GATHER_MILLISECONDS);
    this.outgoing.push(...notices);
  }

  private flush(): void {
    void this.channels.send(this.outgoing.splice(0).map((notice) => this.messageOf(notice)));
  }

  private messageOf(notice: Notice): [topic: string, text: string] {
    const text = this.id + JSON.stringify(notice);
    // Only a mark can be so long, and the teacher's page then reads it itself.
    const isTooLong = notice.to === 'markbook' && Buffer.byteLength(text) > MOST_BYTES;
    return isTooLong
      ? this.messageOf({ to: 'teachers', classId: notice.go.classId })
      : [topicOf(notice), text];
  }
}
