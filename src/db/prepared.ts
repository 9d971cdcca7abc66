import { sql } from 'drizzle-orm';

interface Preparable<Result> {
  prepare(): { execute(values: Record<string, unknown>): Promise<Result> };
}

/**
 * Drizzle takes longer to write a statement than SQLite takes to run it. So `build` runs once for each set of fields
 * that are not undefined, and is given placeholders in place of their values.
 */
export function prepared<Values extends object, Result>(
  build: (values: Values) => Preparable<Result>,
): (values: Values) => Promise<Result> {
  const statements = new Map<string, ReturnType<Preparable<Result>['prepare']>>();
  return (values) => {
    const fields = values as Record<string, unknown>;
    const names = Object.keys(fields).filter((name) => fields[name] !== undefined);
    const key = names.join();
    let statement = statements.get(key);
    if (!statement) {
      statement = build(Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as Values).prepare();
      statements.set(key, statement);
    }
    return statement.execute(fields);
  };
}
