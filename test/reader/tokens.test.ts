import fc from 'fast-check';
import { expect, it } from 'vitest';
import { END, tokensOf } from '../../src/reader/html/parse/tokens.ts';

const NAMES =
  `a body br button dd div dt form h1 h2 head img input li math mi my-card optgroup option p rp rt select span
  svg table tbody td textarea th thead title tr ul`.split(/\s+/);

it('ends every element that starts, in any sequence of tags', () => {
  const forms = NAMES.flatMap((name) => [`<${name}>`, `<${name.toUpperCase()} id=x>`, `<${name}/>`, `</${name}>`]);
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...forms), weight: 4 }, fc.constantFrom('text', '<b cut'));
  const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
    let depth = 0;
    for (const token of tokensOf(pieces.join('')).tokens) {
      depth += token === END ? -1 : Number(typeof token !== 'string');
      expect(depth).toBeGreaterThanOrEqual(0);
    }
    expect(depth).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('reads attributes in any case and quoting, and gives none to the next element', () => {
  const [link, bold] = tokensOf(`<a HREF='/a?b&amp;c' class=top data-id="7" hidden><b>x &lt; y`).tokens;
  expect(link).toMatchObject({ attributes: { href: '/a?b&amp;c', class: 'top', id: '', hidden: 'hidden' } });
  expect(bold).toMatchObject({ attributes: { href: '', class: '', hidden: '' } });
});

it('does not give the attributes of a form inside a form to the element before it', () => {
  const [, before] = tokensOf('<form><div><form hidden>Text').tokens;
  expect(before).toMatchObject({ tag: { name: 'div' }, attributes: { hidden: '' } });
});
