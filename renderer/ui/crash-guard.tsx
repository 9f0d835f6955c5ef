import { CircleAlert } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { t } from '#renderer/lib'
import { messageOf } from '#shared/problems'
import { Button } from './button.tsx'
import { Empty } from './states.tsx'

/** Catches render errors, which would otherwise leave the window blank. */
export class CrashGuard extends Component<{ children: ReactNode }, { detail?: string }> {
  override state: { detail?: string } = {}

  static getDerivedStateFromError(error: unknown) {
    return { detail: messageOf(error) }
  }

  override render() {
    const { detail } = this.state
    if (detail === undefined) return this.props.children
    return (
      <Empty icon={CircleAlert} title={t('common.crashed')} text={t('common.crashedText', { detail })}>
        <Button onClick={() => this.setState({ detail: undefined })}>{t('common.tryAgain')}</Button>
      </Empty>
    )
  }
}
