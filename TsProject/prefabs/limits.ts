import { ProjectError } from './errors';

const MEGABYTE = 2 ** 20;

const LIMITS = {
  fileSize: { most: 64 * MEGABYTE, excess: 'is larger than 64 MB' },
  expandedSize: { most: 256 * MEGABYTE, excess: 'is larger than 256 MB with its nested prefabs written out' },
  objects: { most: 100_000, excess: 'has more than 100,000 objects, counting those of nested prefabs' },
  depth: { most: 1000, excess: 'has objects more than 1,000 levels deep' },
  nesting: { most: 64, excess: 'has prefabs or variants nested more than 64 deep' },
  pathSteps: { most: 100, excess: 'overrides a field more than 100 levels deep' },
  addedElements: { most: 100_000, excess: 'adds more than 100,000 list elements by overrides' },
};

export function checkLimit(file: string, limit: keyof typeof LIMITS, amount: number): void {
  const { most, excess } = LIMITS[limit];
  if (amount <= most) return;
  throw new ProjectError(
    file,
    `${excess}, which is the limit. Split it up, or leave its folder out of the setting puerstage.prefabs.folders.`,
  );
}
