route:
  receiver: ticket
  group_by: [alertname, cluster, namespace, job, model]
  group_wait: 30s
  group_interval: 5m
  repeat_interval: 12h
  routes:
    - receiver: page
      matchers: ['severity="critical"']
    - receiver: nobody
      matchers: ['severity="info"']

# As shipped, alerts go no further than Alertmanager's own page. Give each receiver a destination:
#   webhook_configs: [{url: "https://alerts.example.com/leadline"}]
receivers:
  - name: page
  - name: ticket
  - name: nobody

# One cause, one alert. A breached limit is never held back.
inhibit_rules:
  - source_matchers: ['alertname=~"LeadlineRoleDown|LeadlineStoreDown|LeadlineBusDown"']
    target_matchers:
      - alertname=~"LeadlineNoEstimate|LeadlineNoTraffic|LeadlineLabelsStale|LeadlineConsumerLag"
    equal: [cluster, namespace, job]
  - source_matchers: ['alertname="LeadlineModelFailed"']
    target_matchers: ['alertname=~"LeadlineNoEstimate|LeadlineNoTraffic|LeadlineLabelsStale"']
    equal: [cluster, namespace, job, model]
  - source_matchers: ['alertname=~"LeadlineNoTraffic|LeadlineLabelsStale"']
    target_matchers: ['alertname="LeadlineNoEstimate"']
    equal: [cluster, namespace, job, model]
