import { makeJobs } from './make-jobs.ts';
import { serve } from './serve.ts';

serve(makeJobs);
