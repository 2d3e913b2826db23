#!/usr/bin/env node
import { clew } from './clew.ts';

// Whoever stopped reading, as `head` does, has all that they wanted. Writers see the error too.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

process.exitCode = await clew(process.argv.slice(2), process);
