import type { Disposer, HostContext } from './context.ts'

type Execution = { name: string; arguments: unknown }
type Result = { isError: boolean; value?: { paths?: unknown } }

/**
 * Drops the paths that `hidden` matches from the results of the host's `glob`, which reads no ignore file. A call whose
 * own arguments match `asked` is left alone.
 */
export function hideFromGlob(ctx: HostContext, hidden: RegExp, asked: RegExp): Disposer {
  return ctx.on('tools/execute', (execution: Execution, next: () => Promise<Result>) => {
    if (execution.name !== 'glob' || asked.test(JSON.stringify(execution.arguments))) return next()
    return next().then((result) => {
      const paths = result.value?.paths
      if (!Array.isArray(paths)) return result
      const shown = paths.filter((path) => !hidden.test(String(path).replaceAll('\\', '/')))
      return shown.length === paths.length ? result : { ...result, value: { ...result.value, paths: shown } }
    })
  })
}
