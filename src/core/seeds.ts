import type { Random } from './random.ts';

const ADJECTIVES = `amber ashen azure bold brave brisk calm clever coral cosy dapper dusky eager
  early fleet gentle glad golden hazel hidden ivory jade jolly keen lilac lively lucky lunar mellow
  merry misty mossy nimble noble olive plucky proud quiet rosy ruby rusty sandy silver sleepy snowy
  sunny swift tawny velvet wild`.split(/\s+/);

const ANIMALS = `badger bear bee bison crane crow deer dove eagle elk falcon ferret finch fox frog
  gecko goat hare hawk heron ibex koala lark lemur llama lynx marten mole moose moth newt otter owl
  panda puffin quail raven robin seal shrew stoat stork swan tapir tiger toad trout vole wolf
  wren`.split(/\s+/);

/** A seed that is easy to say and type, such as `amber-fox-42`. */
export function readableSeed(random: Random): string {
  return `${random.pick(ADJECTIVES)}-${random.pick(ANIMALS)}-${10 + random.below(990)}`;
}
