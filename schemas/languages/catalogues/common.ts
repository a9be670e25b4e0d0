/** Every island is sent these. They stand apart, so that a browser can have them without the rest. */
export const common = {
  breadcrumb: 'Breadcrumb',
  noImage: 'No image',
  error: 'Error',
  notices: 'Notifications',
  dismiss: 'Dismiss',
}
