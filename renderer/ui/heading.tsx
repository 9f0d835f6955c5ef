interface HeadingProps {
  title: string
  about: string
  className?: string
}

/** A section's title over a line that explains it. */
export function Heading({ title, about, className }: HeadingProps) {
  return (
    <div className={className}>
      <h2>{title}</h2>
      <p className="muted">{about}</p>
    </div>
  )
}
