import { Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../ui/say-pipe';
import { VariantRegistry } from '../variants/variant-registry';

@Component({
  selector: 'app-picker',
  imports: [RouterLink, SayPipe],
  templateUrl: './picker.html',
  styleUrl: './picker.css',
})
export class Picker {
  protected readonly registry = inject(VariantRegistry);
  protected readonly title = ['GUESS', 'THE', 'WORD'].map((word) => [...word]);
  protected readonly together = [
    { path: '/lists', name: 'My lists', summary: 'Paste or open your own words, in any alphabet.' },
    {
      path: '/class',
      name: 'For a class',
      summary: 'One link or QR code, and every pupil is playing.',
    },
    {
      path: '/two-players',
      name: 'Two players',
      summary: 'One sets a secret word, and the other guesses.',
    },
  ];
}
