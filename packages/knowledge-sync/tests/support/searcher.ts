// Prints the result of one search.
import { openStore } from './open-store.ts'

const [home, project, query] = process.argv.slice(2) as [string, string, string]
console.log(JSON.stringify(await openStore(home, project).search(query)))
