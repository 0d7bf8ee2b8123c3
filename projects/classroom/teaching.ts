import { DAY } from './classes/schedule';
import { happens, type Decision } from './decision';
import type { RoomEvent } from './events';
import { deal, type Host } from './games';
import { LIMITS } from './limits';
import { problem } from './problem';
import type { TeacherCommand } from './protocol';
import { playTime, type Room } from './room';
import { faultOfName } from './seating';

export function isClosingTime(closesAt: number | null, now: number): boolean {
  return closesAt === null || (closesAt > now && closesAt <= now + LIMITS.daysAhead * DAY);
}

export function teach(room: Room, command: TeacherCommand, host: Host): Decision {
  if ('seat' in command) return aboutPupil(room, command);
  const isOpen = room.mode === 'live' && room.phase === 'word';
  const resumed: RoomEvent[] = room.pausedAt === null ? [] : [{ type: 'resumed' }];
  switch (command.type) {
    case 'lock':
    case 'unlock':
      return happens({ type: 'set', to: { isLocked: command.type === 'lock' } });
    case 'clock':
      return happens({ type: 'set', to: { seconds: command.seconds } });
    case 'closing': {
      const { closesAt } = command;
      if (room.mode === 'live') return happens();
      if (!isClosingTime(closesAt, host.now)) return problem('bad-closing-time');
      return happens({ type: 'set', to: { closesAt } }, { type: 'reopened' });
    }
    case 'pause':
      return isOpen && room.pausedAt === null ? happens({ type: 'paused' }) : happens();
    case 'resume':
      return happens(...resumed);
    case 'end': {
      if (room.phase === 'ended') return happens();
      const closed: RoomEvent[] = isOpen ? [{ type: 'closed', counts: 'finished' }] : [];
      return happens(...resumed, ...closed, { type: 'ended' });
    }
    case 'next':
    case 'skip': {
      const isStale = room.mode !== 'live' || room.phase === 'ended' || command.step !== room.step;
      if (isStale || (command.type === 'skip' && !isOpen)) return happens();
      if (isOpen && command.type === 'next') {
        return happens(...resumed, { type: 'closed', counts: 'all' });
      }
      if (room.deck.length >= room.wordCount) return happens(...resumed, { type: 'ended' });
      const dealt = deal(room.list, room.deck, { ...host, now: playTime(room, host.now) });
      return dealt.ok ? happens(...resumed, { type: 'opened', board: dealt.board }) : dealt;
    }
  }
}

function aboutPupil(room: Room, command: Extract<TeacherCommand, { seat: string }>): Decision {
  const pupil = room.seats.find(({ id }) => id === command.seat);
  if (!pupil) return problem('no-such-pupil');
  const { id: seat, claim } = pupil;
  switch (command.type) {
    case 'rename': {
      const { name } = command;
      return faultOfName(room, name, pupil) ?? happens({ type: 'changed', seat, to: { name } });
    }
    case 'team':
      if (command.team >= room.teams) return problem('bad-request');
      return happens({ type: 'changed', seat, to: { team: command.team } });
    case 'remove':
    case 'readmit':
      return happens({ type: 'changed', seat, to: { isRemoved: command.type === 'remove' } });
    case 'allow':
    case 'deny': {
      if (claim?.check !== command.check) return problem('no-such-pupil');
      const answered: RoomEvent = { type: 'claimed', seat, claim: null };
      if (command.type === 'deny') return happens(answered);
      return happens(answered, { type: 'changed', seat, to: { tokenHash: claim.tokenHash } });
    }
  }
}
