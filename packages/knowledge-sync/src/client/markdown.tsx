/** Markdown as React elements. No HTML in a document is ever parsed, and nothing is fetched on its behalf. */
import { Lexer } from 'marked'
import type { MarkedToken, Token, Tokens } from 'marked'
import { createElement, Fragment, useMemo } from 'react'
import type { ReactElement, ReactNode } from 'react'

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: '\u00a0' }

function link(href: string, label: ReactNode): ReactNode {
  if (!/^(?:https?:\/\/|mailto:)/i.test(href)) return <span title={href}>{label}</span>
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  )
}

function table({ header, rows }: Tokens.Table): ReactElement {
  const row = (cells: Tokens.TableCell[], key: number): ReactElement => (
    <tr key={key}>
      {cells.map((cell, index) =>
        createElement(
          cell.header ? 'th' : 'td',
          { key: index, style: { textAlign: cell.align ?? 'start' } },
          render(cell.tokens),
        ),
      )}
    </tr>
  )
  return (
    <table>
      <thead>{row(header, 0)}</thead>
      <tbody>{rows.map(row)}</tbody>
    </table>
  )
}

function element(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'heading':
      // The document's title is the page's h2.
      return createElement(`h${Math.min(6, Math.max(3, token.depth + 1))}`, {}, render(token.tokens))
    case 'paragraph':
      return <p>{render(token.tokens)}</p>
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, {}, render(token.tokens))
    case 'list':
      return token.ordered ? <ol start={Number(token.start)}>{render(token.items)}</ol> : <ul>{render(token.items)}</ul>
    case 'list_item':
      return <li>{render(token.tokens)}</li>
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ '
    case 'table':
      return table(token)
    case 'code':
      return <pre className="ck-code">{token.text}</pre>
    case 'codespan':
      return <code>{token.text}</code>
    case 'link':
      return link(token.href, render(token.tokens))
    case 'image':
      return link(token.href, `[${token.text || token.href}]`)
    case 'hr':
    case 'br':
      return createElement(token.type)
    case 'text':
      return token.tokens
        ? render(token.tokens)
        : token.text.replace(/&(#?\w+);/g, (entity, name: string) =>
            Object.hasOwn(ENTITIES, name) ? ENTITIES[name]! : entity,
          )
    case 'escape':
      return token.text
    case 'html':
      return token.block ? <pre className="ck-code">{token.raw.trimEnd()}</pre> : token.raw
    default:
      return null
  }
}

function render(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{element(token as MarkedToken)}</Fragment>)
}

export function Markdown({ text }: { text: string }): ReactElement {
  const content = useMemo(() => {
    try {
      return render(Lexer.lex(text, { gfm: true }))
    } catch {
      // Nested too deeply for the stack.
      return <pre className="ck-code">{text}</pre>
    }
  }, [text])
  return <div className="ks-markdown">{content}</div>
}
