import { Check, Copy } from 'lucide-react'
import { useEffect, useState } from 'react'
import { call, t } from '#renderer/lib'
import { IconButton } from './button.tsx'
import { report } from './toasts.tsx'

const CONFIRMED_MS = 1500

export function CopyButton({ label, text }: { label: string; text(this: void): string }) {
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRMED_MS) : undefined
    return () => clearTimeout(timer)
  }, [copied])
  return (
    <IconButton
      icon={copied ? Check : Copy}
      label={copied ? t('chat.copied') : label}
      onClick={() => report(call('app.copy', { text: text() }).then(() => setCopied(true)))}
    />
  )
}
