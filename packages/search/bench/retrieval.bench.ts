// Recall@5 on two public sets, beside wink over whole documents with the same tokenizer.
// `--data <folder>`, or RETRIEVAL_DATA, names a folder that holds them, whole or in part, in their original formats:
//   locomo*.json  data/locomo10.json of github.com/snap-research/locomo (CC BY-NC 4.0)
//   cmrc*.json    squad-style-data/cmrc2018_dev.json of github.com/ymcui/cmrc2018 (CC BY-SA 4.0)
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { reportTarget } from '@dsh-context-kit/testkit/measure'
import { plainWink } from '../src/baseline.ts'
import { Pacer } from '@dsh-context-kit/core/pacer'
import { Collection } from '../src/collection.ts'
import { search } from '../src/search.ts'
import { vectorOf } from '../src/term-vector.ts'
import type { Fields, TermVector } from '../src/term-vector.ts'
import { Tokenizer } from '../src/tokenizer.ts'

interface QuestionSet {
  documents: Fields[]
  questions: { text: string; relevant: number[] }[]
}

interface Conversation {
  conversation: Record<string, unknown>
  qa: { question: string; evidence: string[]; category: number }[]
}

interface Article {
  paragraphs: { context: string; qas: { question: string }[] }[]
}

/** A collection per conversation and a document per dialogue session. Category 5 has no answer to find. */
function locomo(json: unknown): QuestionSet[] {
  return (json as Conversation[]).map(({ conversation, qa }) => {
    const sessions = Object.keys(conversation).filter((key) => /^session_\d+$/.test(key))
    const documents = sessions.map((key) => ({
      title: conversation[`${key}_date_time`] as string,
      tags: '',
      body: (conversation[key] as { speaker: string; text: string }[])
        .map(({ speaker, text }) => `${speaker}: ${text}`)
        .join('\n'),
    }))
    const questions = qa
      .filter(({ category }) => category !== 5)
      .map(({ question, evidence }) => {
        const cited = Array.from(evidence.join(' ').matchAll(/D(\d+):/g), ([, n]) => sessions.indexOf(`session_${n}`))
        return { text: question, relevant: [...new Set(cited)].filter((index) => index >= 0) }
      })
    return { documents, questions: questions.filter(({ relevant }) => relevant.length > 0) }
  })
}

/** Passages go without their titles, which the questions often quote. */
function cmrc(json: unknown): QuestionSet[] {
  const passages = (json as { data: Article[] }).data.flatMap(({ paragraphs }) => paragraphs)
  const documents = passages.map(({ context }) => ({ title: '', tags: '', body: context }))
  const questions = passages.flatMap(({ qas }, id) => qas.map(({ question }) => ({ text: question, relevant: [id] })))
  return [{ documents, questions }]
}

async function measure(name: string, collections: QuestionSet[], target: number): Promise<void> {
  const tokenizer = new Tokenizer()
  const sums = { questions: 0, plain: 0, ours: 0 }
  for (const { documents, questions } of collections) {
    const plain = plainWink(
      documents,
      (text) => tokenizer.terms(text),
      (text) => tokenizer.queryTerms(text),
    )
    const indexed = new Collection<{ id: number; vector: TermVector }>()
    for (const [id, fields] of documents.entries()) {
      indexed.add({ id, vector: await vectorOf(fields, tokenizer, new Pacer()) })
    }
    for (const { text, relevant } of questions) {
      const recall = (ids: number[]): number => relevant.filter((id) => ids.includes(id)).length / relevant.length
      const { hits } = await search([indexed], [text], { tokenizer, limit: 5, fieldsOf: ({ id }) => documents[id] })
      sums.ours += recall(hits.map(({ document }) => document.id))
      sums.plain += recall(plain.search(text, 5).map(([id]) => Number(id)))
      sums.questions++
    }
  }
  console.log(
    `${name}: ${sums.questions} questions, wink with our tokenizer ${(sums.plain / sums.questions).toFixed(3)}`,
  )
  reportTarget(`${name} recall@5`, sums.ours / sums.questions, { atLeast: target })
}

const { data: folder = process.env.RETRIEVAL_DATA } = parseArgs({ options: { data: { type: 'string' } } }).values
if (folder === undefined) {
  throw new Error(
    'No data: set RETRIEVAL_DATA to a folder with locomo*.json and cmrc*.json (see the top of this file).',
  )
}
for (const [pattern, parse, target] of [
  ['locomo*.json', locomo, 0.872],
  ['cmrc*.json', cmrc, 0.99],
] as const) {
  const files = globSync(pattern, { cwd: folder })
  if (files.length === 0) throw new Error(`${folder} has no ${pattern}.`)
  for (const file of files) await measure(file, parse(JSON.parse(readFileSync(join(folder, file), 'utf8'))), target)
}
