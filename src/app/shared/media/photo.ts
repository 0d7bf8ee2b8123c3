import {
  ChangeDetectionStrategy,
  Component,
  effect,
  ElementRef,
  inject,
  input,
  resource,
  viewChild,
} from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { MediaStore } from '../../core/media/media-store';
import { messages } from './messages';

/** A stored photo, as large as fits its box. On a canvas it needs no address, and cannot run. */
@Component({
  selector: 'app-photo',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template:
    '<canvas #canvas role="img" width="0" height="0" [attr.aria-label]="m.photo | say"></canvas>',
  styles: `
    :host {
      display: block;
      height: 100%;
    }
    canvas {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: contain;
    }
  `,
})
export class Photo {
  readonly photo = input.required<string>();

  protected readonly m = messages;
  private readonly store = inject(MediaStore);
  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly image = resource({
    params: this.photo,
    loader: async ({ params }) =>
      createImageBitmap(new Blob([(await this.store.bytesOf(params)) ?? ''])).catch(() => null),
  });

  constructor() {
    effect(() => {
      const [image, canvas] = [this.image.value(), this.canvas().nativeElement];
      [canvas.width, canvas.height] = [image?.width ?? 0, image?.height ?? 0];
      if (image) canvas.getContext('2d')!.drawImage(image, 0, 0);
    });
  }
}
