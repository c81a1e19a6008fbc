import { Preview } from './preview';
import type { ProjectData } from './site-data';

void fetch('/project.json').then(async (response) =>
  new Preview((await response.json()) as ProjectData).start(),
);
