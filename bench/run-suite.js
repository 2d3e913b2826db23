// The process of one suite. A suite exports `headlines`, `details` or both, which yield rows.
const [name, ...parts] = process.argv.slice(2);
const suite = await import(`./${String(name)}.js`);

for (const part of parts) {
  for await (const row of suite[part]?.() ?? []) process.send({ part, row });
}
