import { inject, Injectable } from '@angular/core';
import { newToken, type Problem } from 'guess-the-word/classroom';
import { PupilTokens } from '../../../core/server/pupil-tokens';
import { TeacherAccount } from '../home/teacher-account';

@Injectable({ providedIn: 'root' })
export class ClassTablet {
  private readonly teacher = inject(TeacherAccount);
  private readonly tokens = inject(PupilTokens);

  /** From now on this device shows the class's names. It goes to children, so the teacher leaves. */
  async markThisDevice(classId: string): Promise<{ ok: true } | Problem> {
    const token = newToken();
    const reply = await this.teacher.request('addTablet', { classId, token });
    if (!reply.ok) return reply;
    this.tokens.tablet.set(token);
    this.tokens.pupil.set(null);
    await this.teacher.signOut();
    return reply;
  }
}
