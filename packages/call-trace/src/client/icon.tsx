import type { ReactElement } from 'react'

const WINDOW = 'M1.5 2h11v10h-11z'
const PATHS = {
  trace: 'M1.5 2.5h8M3 2.5v7a2 2 0 0 0 2 2h5M3 5a2 2 0 0 0 2 2h7.5',
  right: `${WINDOW}M9 2v10`,
  bottom: `${WINDOW}M1.5 8.5h11`,
  floating: `${WINDOW}M6.5 4.5H10V8H6.5z`,
  close: 'M3 3l8 8M11 3l-8 8',
  grip: 'M2.5 4h9M2.5 7h9M2.5 10h9',
}

export function Icon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return (
    <svg
      width="14"
      height="14"
      viewBox="0 0 14 14"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.3"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  )
}
