import { Button, TextInput } from '@dsh-context-kit/ui/controls'
import { useState } from 'react'
import type { ReactElement } from 'react'
import type { CallRow } from '../domain/reports.ts'
import { useKit } from './kit.ts'

interface NumberProps {
  label: string
  calls: readonly CallRow[]
  value: number
  onChange: (number: number) => void
}

/** Takes a number as soon as it is that of a kept call, and shows the current one again when left. */
export function CallNumberInput({ label, calls, value, onChange }: NumberProps): ReactElement {
  const [typed, setTyped] = useState<string>()
  const callAt = (text: string): CallRow | undefined => calls.find(({ number }) => number === Number(text))
  return (
    <TextInput
      className="tx-call-number"
      inputMode="numeric"
      aria-label={label}
      aria-invalid={typed !== undefined && !callAt(typed)}
      value={typed ?? String(value)}
      onFocus={(event) => {
        // A new call must not replace the number under someone who is about to type.
        setTyped(String(value))
        event.target.select()
      }}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text)
        if (callAt(text)) onChange(Number(text))
      }}
    />
  )
}

export function Chevron({ pointing }: { pointing: 'left' | 'right' | 'end' }): ReactElement {
  const paths = { left: 'M7.5 2.5 4 6l3.5 3.5', right: 'M4.5 2.5 8 6 4.5 9.5', end: 'M3 2.5 6.5 6 3 9.5M9 2.5v7' }
  return (
    <svg className="tx-chevron" width="12" height="12" aria-hidden>
      <path d={paths[pointing]} />
    </svg>
  )
}

interface PickerProps {
  calls: readonly CallRow[]
  selected: CallRow
  following: boolean
  onPick: (number: number) => void
  /** Stays on a call even if it is the latest; `undefined` follows again. */
  onHold: (number: number | undefined) => void
}

export function CallPicker({ calls, selected, following, onPick, onHold }: PickerProps): ReactElement {
  const { t } = useKit()
  const at = calls.indexOf(selected)
  const step = (label: string, target: CallRow | undefined, pointing: 'left' | 'right'): ReactElement => (
    <Button variant="ghost" aria-label={label} title={label} disabled={!target} onClick={() => onPick(target!.number)}>
      <Chevron pointing={pointing} />
    </Button>
  )
  return (
    <div className="tx-picker">
      <h2 className="ck-heading">{t('callWord')}</h2>
      <CallNumberInput label={t('callNumber')} calls={calls} value={selected.number} onChange={onPick} />
      <span className="ck-grow ck-muted ck-number">{t('ofCalls', { number: calls.at(-1)!.number })}</span>
      <span className="tx-steps">
        {step(t('previousCall'), calls[at - 1], 'left')}
        {step(t('nextCall'), calls[at + 1], 'right')}
      </span>
      <Button
        title={t('followHint')}
        aria-pressed={following}
        onClick={() => onHold(following ? selected.number : undefined)}
      >
        {t('follow')}
      </Button>
    </div>
  )
}
