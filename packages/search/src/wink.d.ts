declare module 'wink-porter2-stemmer' {
  export default function stem(word: string): string
}

declare module 'wink-bm25-text-search' {
  export interface Engine {
    defineConfig(config: { fldWeights: Record<string, number>; bm25Params?: object }): void
    definePrepTasks(tasks: ((text: string) => string[])[]): void
    addDoc(fields: Record<string, string>, id: number | string): void
    consolidate(precision?: number): void
    search(text: string, limit: number): [id: string, score: number][]
  }
  export default function createEngine(): Engine
}
