import {defineField, defineSection, defineType, island, type Plugin} from 'pagewright'
import {Block, Button} from 'pagewright/ui'
import {useState} from 'react'

const section = defineSection(
  defineType({
    name: 'votes',
    title: 'Votes',
    type: 'object',
    fields: [defineField({name: 'label', type: 'string'})],
  }),
  {
    example: {label: 'Votes'},
    component: island(function Votes(props) {
      const [count, setCount] = useState(0)
      return (
        <Block section={props}>
          <Button onClick={() => setCount(count + 1)}>
            {props.label}: {count}
          </Button>
        </Block>
      )
    }),
  },
)

export const votes: Plugin = (config) => ({
  ...config,
  sections: [...(config.sections ?? []), section],
})
