import { mazeJobs } from './maze-jobs.ts';
import { serve } from './serve.ts';

serve(mazeJobs);
