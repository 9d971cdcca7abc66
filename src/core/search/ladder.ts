import type { SkipReason } from '../../base/answer.ts';
import type { Hit } from '../../base/hit.ts';
import { onSite } from '../../base/url.ts';
import type { Engine } from '../../engines/engine.ts';
import { findEngine } from '../../engines/index.ts';
import { type Caller, type Errand, rungId } from './caller.ts';
import type { Health } from './health.ts';
import type { Batch, Inquiry } from './inquiry.ts';
import type { Lineup } from './lineup.ts';
import type { Pacer } from './pacer.ts';

/** Past this wait in a platform's own line, a `site:` query is the quicker way. */
const PATIENCE_MS = 3000;

interface Parts {
  caller: Caller;
  lineup: Lineup;
  health: Health;
  pacer: Pacer;
}

function* ownRungs({ caller, health, pacer }: Parts, engine: Engine, inquiry: Inquiry): Generator<Errand> {
  for (const [place, rung] of caller.rungsOf(engine, inquiry).entries()) {
    if (engine.site) {
      // The last call is kept for the rung that is least likely to be shut.
      if (inquiry.ledger.left(engine.id) <= 1 && place > 0 && inquiry.ledger.hasAsked(engine.id, inquiry.query.text))
        return;
      if (health.isAiling(rungId(engine, rung)) || pacer.waitMs(engine) > PATIENCE_MS) continue;
    }
    yield { engine, rung, site: engine, via: place > 0 || rung.via === 'browser' ? rung.via : undefined };
  }
}

function* siteQueries({ caller, lineup }: Parts, site: Engine, inquiry: Inquiry): Generator<Errand> {
  if (!site.site || caller.isDisabled(site)) return;
  const { domain, keep: shape, carrier } = site.site;
  const text = `site:${domain} ${inquiry.query.text}`;
  const keep = ({ url }: Hit) => (shape ? shape.test(url) : onSite(url, domain));
  const own = carrier ? findEngine(carrier) : undefined;
  for (const rung of own ? caller.rungsOf(own, inquiry) : []) {
    // Such a carrier links through its own pages, so the address says nothing about the site.
    if (own) yield { engine: own, rung, site, via: own.id, text };
  }
  for (const { engine, rung, resting } of lineup.of(inquiry)) {
    if (!resting) yield { engine, rung, site, via: engine.id, text, keep };
  }
}

/** Goes down one site's ladder until a rung has results: its own rungs, `site:` queries, then its substitutes. */
export async function climb(parts: Parts, engine: Engine, inquiry: Inquiry): Promise<Batch | undefined> {
  const batch = await tryRungs(parts, engine, inquiry);
  if (batch) return batch;
  for (const substitute of (engine.substitutes ?? []).flatMap((id) => findEngine(id) ?? [])) {
    const standIn = await tryRungs(parts, substitute, inquiry);
    if (standIn) return standIn;
  }
  return undefined;
}

async function tryRungs(parts: Parts, engine: Engine, inquiry: Inquiry): Promise<Batch | undefined> {
  const { ledger } = inquiry;
  let skipped: SkipReason = engine.site && !parts.caller.isDisabled(engine) ? 'resting' : 'not-set-up';
  if (ledger.left(engine.id) <= 0) return void ledger.skip(engine.id, 'call-limit');
  for (const errands of [ownRungs(parts, engine, inquiry), siteQueries(parts, engine, inquiry)]) {
    for (const errand of errands) {
      const attempt = await parts.caller.call(errand, inquiry);
      if (typeof attempt === 'string') skipped = attempt;
      else if (attempt.hits.length) return { engine, hits: attempt.hits, ads: attempt.ads ?? [] };
      if (ledger.left(engine.id) <= 0) return undefined;
    }
  }
  return void ledger.skip(engine.id, skipped);
}
