import { CircleAlert, Info, X } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { dismissNotice, useNotices, type Notice } from './notices';
import './notices.css';

const INFO_MILLISECONDS = 6000;

export function NoticeStack() {
  const notices = useNotices((state) => state.notices);
  return (
    <section className="notices" aria-label="Notices">
      {notices.map((notice) => (
        <Toast key={notice.id} {...notice} />
      ))}
    </section>
  );
}

function Toast({ id, kind, title, detail, actions }: Notice) {
  useEffect(() => {
    if (kind === 'error') return;
    const timer = setTimeout(() => dismissNotice(id), INFO_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [id, kind]);
  const Icon = kind === 'error' ? CircleAlert : Info;
  return (
    <div className={`notice ${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      <Icon size={16} />
      <div>
        <strong>{title}</strong>
        {detail && <p className="muted">{detail}</p>}
        {actions && (
          <p className="notice-actions">
            {actions.map(({ label, run }) => (
              <Button key={label} onClick={run}>
                {label}
              </Button>
            ))}
          </p>
        )}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(id)} />
    </div>
  );
}
