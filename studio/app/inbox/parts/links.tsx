import {Button} from '@sanity/ui'
import {useStateLink} from 'sanity/router'
import {keyOf} from '../../../../schemas/inbox/ids.ts'

export const useLeadLink = (id: string) => useStateLink({state: {view: 'leads', key: keyOf(id)}})

export const OpenLead = ({id, text = 'Open enquiry'}: {id: string; text?: string}) => (
  <Button as="a" text={text} mode="bleed" {...useLeadLink(id)} />
)
