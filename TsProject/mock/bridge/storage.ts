/** `StorageBridge.cs`, over a map that stands for the device's disk. */
export class StorageBridge {
  constructor(private readonly files: Map<string, string>) {}

  Exists(name: string): boolean {
    return this.files.has(name);
  }

  Read(name: string): string {
    const text = this.files.get(name);
    if (text === undefined) throw new Error(`FileNotFoundException: ${name}`);
    return text;
  }

  Write(name: string, text: string): void {
    this.files.set(name, text);
  }

  Delete(name: string): void {
    this.files.delete(name);
  }
}
