/** Turning tools off, and on again. */
import { Badge, Button, Checkbox } from '@dsh-context-kit/ui/controls'
import { useState } from 'react'
import type { ReactElement } from 'react'
import { paybackOf } from '../../domain/payback.ts'
import type { CallReport, SavingRow } from '../../domain/reports.ts'
import { sum, TOOL_SCOPES } from '../../domain/vocabulary.ts'
import type { ToolScope } from '../../domain/vocabulary.ts'
import { moneyOf, useKit } from '../kit.ts'
import type { Kit } from '../kit.ts'
import { SavingGroupView } from './saving-group.tsx'

export interface ToolsProps {
  report: CallReport
  onSwitch: (scope: ToolScope, tools: string[], off: boolean) => void
}

function offerOf(chosen: readonly SavingRow[], { latest, currency }: CallReport, kit: Kit): string {
  const { t, format } = kit
  if (chosen.length === 0) return t('offer.choose')
  const saved = sum(chosen.map(({ tokens }) => tokens))
  const { rebilledTokens, money } = paybackOf(saved, latest.promptTokens, latest.rates)
  const figures = t('offer', {
    saved: format.number(saved),
    saving: moneyOf(money?.savedPerCall, currency, kit),
    rebilled: format.number(rebilledTokens),
    cost: moneyOf(money?.breakCost, currency, kit),
  })
  const payback =
    money?.calls === undefined
      ? t(money ? 'offer.never' : 'offer.unpriced')
      : t('offer.paysBack', { count: format.number(money.calls) })
  return `${figures} ${payback} ${t('offer.project')}`
}

export function UnusedTools({ report, onSwitch }: ToolsProps): ReactElement {
  const kit = useKit()
  const { t, format } = kit
  const [ticked, setTicked] = useState<readonly string[]>([])
  const chosen = report.savings.unusedTools.rows.filter(({ tool }) => ticked.includes(tool!))
  const names = chosen.map(({ tool }) => tool!)
  const row = ({ tool = '', source, tokens }: SavingRow): ReactElement => (
    <Checkbox
      key={tool}
      value={names.includes(tool)}
      onChange={(isTicked) => setTicked(isTicked ? [...names, tool] : names.filter((name) => name !== tool))}
    >
      <span className="tx-item-name">
        <span className="ck-truncate" title={tool}>
          {tool}
        </span>
        {source && (
          <span className="tx-item-source ck-truncate">{t(`source.${source.kind}`, { name: source.name })}</span>
        )}
      </span>
      <span className="tx-tokens">{format.number(tokens)}</span>
    </Checkbox>
  )
  return (
    <SavingGroupView name="unusedTools" report={report} row={row}>
      <div className="tx-offer" data-chosen={chosen.length > 0}>
        <p role="status">{offerOf(chosen, report, kit)}</p>
        <div className="ck-row ck-wrap">
          {TOOL_SCOPES.map((scope) => (
            <Button key={scope} disabled={chosen.length === 0} onClick={() => onSwitch(scope, names, true)}>
              {t(`turnOff.${scope}`)}
            </Button>
          ))}
        </div>
      </div>
    </SavingGroupView>
  )
}

export function ToolsOff({ report: { toolsOff }, onSwitch }: ToolsProps): ReactElement | null {
  const { t } = useKit()
  if (toolsOff.length === 0) return null
  return (
    <section className="tx-saving" aria-label={t('toolsOff')}>
      <header>
        <h3 className="ck-heading">{t('toolsOff')}</h3>
      </header>
      <p>{t('toolsOffDetail')}</p>
      {toolsOff.map(({ tool, scope }) => (
        <div key={`${scope}:${tool}`} className="tx-item">
          <span className="ck-grow ck-truncate">{tool}</span>
          <Badge>{t(`scope.${scope}`)}</Badge>
          <Button aria-label={t('turnOnTool', { tool })} onClick={() => onSwitch(scope, [tool], false)}>
            {t('turnOn')}
          </Button>
        </div>
      ))}
    </section>
  )
}
