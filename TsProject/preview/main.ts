import { fetchProject } from './platform';
import { Preview } from './preview';

void fetchProject().then((project) => new Preview(project).start());
