import {definePlugin, isStringInputProps, type AssetSource, type InputProps} from 'sanity'
import {route} from 'sanity/router'
import {iconOf} from '../config/icons.tsx'
import {AltInput} from './alt-input.tsx'
import {Library} from './library.tsx'
import {FieldPicker} from './picker.tsx'

const icon = iconOf('image')

/** Sanity's own source keeps its way of uploading, and gets our picker. */
const assetSources = (stock: AssetSource[]) =>
  stock.map((source) =>
    source.name === 'sanity-default' ? {...source, title: 'Media', component: FieldPicker} : source,
  )

const Input = (props: InputProps) =>
  props.path.at(-1) === 'alt' && isStringInputProps(props) ? (
    <AltInput {...props} />
  ) : (
    props.renderDefault(props)
  )

export const media = definePlugin({
  name: 'media-library',
  tools: [
    {
      name: 'media',
      title: 'Media',
      icon,
      router: route.create('/', [route.create('/:id')]),
      component: Library,
    },
  ],
  form: {image: {assetSources}, file: {assetSources}, components: {input: Input}},
})
