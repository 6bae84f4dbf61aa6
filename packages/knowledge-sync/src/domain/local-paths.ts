import { escapeRegex } from '@dsh-context-kit/core/text'

const ANY_HOME =
  /(?<![\w./-])(?:\/(?:Users|home)\/[\w.-]+|[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/)[\w.-]+)(?=[\\/\s`'")]|$)/g

/** Text for other people's machines: paths in the project become relative, and home folders `~`. */
export function withoutLocalPaths(text: string, { project, home }: { project: string; home: string }): string {
  const below = (folder: string, rest: string): RegExp => new RegExp(`(?<![\\w./-])${escapeRegex(folder)}${rest}`, 'g')
  const relative = text.replace(below(project, '[\\\\/](?=\\S)'), '').replace(below(project, '(?![\\w-]|\\.\\w)'), '.')
  return (home.length > 1 ? relative.replace(below(home, '(?![\\w-])'), '~') : relative).replace(ANY_HOME, '~')
}
