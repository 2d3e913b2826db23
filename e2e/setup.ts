import { serveSite } from '../scripts/site.js';

/** Serves the built site for the length of the run. The tests' workers read its address. */
export default async function setup() {
  const { url, close } = await serveSite();
  process.env.CLEW_URL = url;
  return close;
}
